# From the repository's root: docker build --file deploy/Dockerfile --tag cds-service .
FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
# The locked versions, but torch's CPU build in place of the one that brings 4 GB of GPU libraries.
RUN uv export --quiet --locked --no-dev --extra postgres --no-hashes --no-emit-project --output-file locked.txt \
    && uv venv /opt/cds \
    && uv pip install --python /opt/cds --no-cache --compile-bytecode --torch-backend cpu \
        --constraints locked.txt ".[postgres]"
# The models go in the image, so that a container needs no way out to the internet.
RUN HF_HOME=/opt/models /opt/cds/bin/python -c "from cds_service.reader import weights; weights.locate(weights.DEFAULT)" \
    && HF_HOME=/opt/models /opt/cds/bin/python -c "from cds_service.reader import weights; weights.locate_matcher(None)" \
    && chmod -R a+rX /opt/models

FROM python:3.11-slim
RUN apt-get update && apt-get install --yes --no-install-recommends tesseract-ocr && rm -r /var/lib/apt/lists
RUN useradd --uid 10001 --no-create-home --home-dir /var/lib/cds cds \
    && install -d -o cds -g cds -m 700 /var/lib/cds \
    && install -d /etc/cds
COPY --from=build /opt/cds /opt/cds
COPY --from=build /opt/models /opt/models
ENV PATH=/opt/cds/bin:$PATH \
    HF_HOME=/opt/models \
    CDS_SITE=/etc/cds \
    CDS_STATE_FOLDER=/var/lib/cds \
    CDS_HOST=0.0.0.0 \
    CDS_PORT=8000
USER 10001
VOLUME /var/lib/cds
EXPOSE 8000
# Not /ready: with the database down, cards are still served.
HEALTHCHECK --start-period=90s --timeout=10s \
    CMD ["python", "-c", "import os, httpx; httpx.get(f\"http://127.0.0.1:{os.environ['CDS_PORT']}/health\", trust_env=False).raise_for_status()"]
ENTRYPOINT ["cds"]
CMD ["serve"]
