# Any Debian-like image with Python 3.11 or newer and its venv module will do.
ARG BASE=python:3.13-slim

FROM ${BASE} AS build
WORKDIR /source
COPY scripts/requirements/app.txt scripts/requirements/build.txt ./
RUN python3 -m venv /opt/build \
    && /opt/build/bin/pip install --no-cache-dir --requirement build.txt \
    && python3 -m venv /opt/perceptarium \
    && /opt/perceptarium/bin/pip install --no-cache-dir --requirement app.txt
COPY . .
RUN /opt/build/bin/hatchling build --target wheel \
    && /opt/perceptarium/bin/pip install --no-cache-dir --no-deps dist/*.whl

FROM ${BASE}
COPY --from=build /opt/perceptarium /opt/perceptarium
RUN useradd --uid 10001 --create-home perceptarium
USER 10001
WORKDIR /home/perceptarium
ENV PATH=/opt/perceptarium/bin:$PATH \
    NUMBA_CACHE_DIR=/home/perceptarium/cache \
    PERCEPTARIUM_HOST=0.0.0.0 \
    PERCEPTARIUM_PORT=8000
# Compile the engine now. On another kind of processor it compiles again, into the same folder.
RUN python -c "from perceptarium_app.warm_up import warm_up; warm_up()"

EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s CMD ["python", "-c", \
    "import http.client, os, sys; \
server = http.client.HTTPConnection('127.0.0.1', int(os.environ['PERCEPTARIUM_PORT'])); \
server.request('GET', '/healthz'); \
sys.exit(server.getresponse().status != 200)"]
CMD ["perceptarium", "serve", "--no-browser"]
