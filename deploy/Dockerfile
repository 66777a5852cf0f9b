# Build from the top of the repository: docker build -f deploy/Dockerfile -t cardnight .
FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY render render
COPY rules rules
RUN python -m venv /opt/cardnight \
    && /opt/cardnight/bin/pip install --no-cache-dir -c constraints.txt ".[postgres,voice]"

FROM python:3.11-slim
COPY --from=build /opt/cardnight /opt/cardnight
COPY deploy/keep-running.sh /opt/cardnight/
RUN useradd --uid 10001 --home-dir /data --no-create-home cardnight \
    && install -d -o cardnight -m 700 /data
USER 10001
WORKDIR /data
VOLUME /data
ENV PATH=/opt/cardnight/bin:$PATH \
    CARDNIGHT_DATABASE=/data/cardnight.db \
    CARDNIGHT_METRICS_PORT=9464
HEALTHCHECK --start-period=60s CMD python -c \
    "import urllib.request as web; web.urlopen('http://127.0.0.1:$CARDNIGHT_METRICS_PORT/healthz')"
CMD ["sh", "/opt/cardnight/keep-running.sh"]
