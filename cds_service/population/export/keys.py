"""The client's private key, from a PEM, JWK or JWK Set file, and the assertions that it signs."""

import time
import uuid
from pathlib import Path
from typing import Any, NamedTuple

import jwt
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ec import SECP384R1, EllipticCurvePrivateKey
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from cds_service.core.files import decode, read_bytes
from cds_service.errors import InputError
from cds_service.fhir.payload import MALFORMED, parse_json

_ASSERTION_SECONDS = 240  # SMART allows 300, by the server's clock, which may be behind ours


class SigningKey(NamedTuple):
    id: str
    algorithm: str
    private: RSAPrivateKey | EllipticCurvePrivateKey

    def assertion(self, client_id: str, token_url: str) -> str:
        expiry = int(time.time()) + _ASSERTION_SECONDS
        claims = {"iss": client_id, "sub": client_id, "aud": token_url, "exp": expiry, "jti": str(uuid.uuid4())}
        return jwt.encode(claims, self.private, self.algorithm, {"kid": self.id})


def read_key(path: Path, key_id: str | None) -> SigningKey:
    text = decode(read_bytes(path)).strip()
    own_id, private = _from_jwk(text, path, key_id) if text.startswith("{") else (None, _from_pem(text, path))
    if not (name := key_id or own_id):
        raise InputError(f"{path} does not name its key. Give the `kid` that the server knows it by, with --key-id")
    if isinstance(private, RSAPrivateKey) and private.key_size >= 2048:
        return SigningKey(name, "RS384", private)
    if isinstance(private, EllipticCurvePrivateKey) and isinstance(private.curve, SECP384R1):
        return SigningKey(name, "ES384", private)
    raise InputError(f"{path} must hold an RSA key of at least 2048 bits (RS384) or a P-384 key (ES384)")


def _from_pem(text: str, path: Path) -> object:
    try:
        return load_pem_private_key(text.encode(), None)
    except TypeError:
        raise InputError(f"{path} is locked with a passphrase. Give a copy without one") from None
    except (ValueError, UnsupportedAlgorithm):
        raise InputError(f"{path} holds no private key, as PEM or JWK") from None


def _from_jwk(text: str, path: Path, key_id: str | None) -> tuple[str | None, object]:
    data: Any = parse_json(text, str(path))
    try:
        keys = [each for each in data.get("keys", [data]) if "d" in each]
        if len(keys) > 1 and not (keys := [each for each in keys if key_id and each.get("kid") == key_id]):
            raise InputError(f"{path} holds several private keys. Name one of them with --key-id")
        return str(keys[0].get("kid") or ""), jwt.PyJWK(keys[0]).key
    except (*MALFORMED, jwt.PyJWTError):
        raise InputError(f"{path} holds no private key, as PEM or JWK") from None
