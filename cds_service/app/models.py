"""The note reader and the language model that a site's settings name."""

import os

from cds_service.app.settings import Settings
from cds_service.reader.llm.chat import Chat
from cds_service.reader.types import Reader


def reader_for(settings: Settings) -> Reader:
    if endpoint := settings.endpoint:
        from cds_service.reader.endpoint import EndpointReader

        return EndpointReader(endpoint.url, endpoint.model, os.environ.get("CDS_ENDPOINT_KEY"))
    from cds_service.reader.local import LocalReader

    return LocalReader(settings.model, settings.embedding_model)


def chat_for(settings: Settings, seconds: float = 120) -> Chat:
    if endpoint := settings.endpoint:
        from cds_service.reader.llm.completions import EndpointChat

        return EndpointChat(endpoint.url, endpoint.model, os.environ.get("CDS_ENDPOINT_KEY"), seconds=seconds)
    from cds_service.reader.llm.local import LocalChat

    return LocalChat(settings.language_model)
