# Debian, not Alpine: numba has no wheel for musl.
FROM python:3.11-slim-bookworm AS build
WORKDIR /source
ENV UV_PROJECT_ENVIRONMENT=/opt/nonoroom UV_NO_CACHE=1 UV_PYTHON_DOWNLOADS=never

# The dependencies get a layer of their own, which a change to the source leaves alone.
COPY pyproject.toml uv.lock ./
COPY scripts/install_uv.py scripts/
RUN python scripts/install_uv.py .tools/uv \
    && .tools/uv/bin/uv sync --frozen --no-dev --extra postgres --no-install-project
COPY . .
RUN .tools/uv/bin/uv sync --frozen --no-dev --extra postgres --no-editable

FROM python:3.11-slim-bookworm
RUN useradd --uid 1000 --create-home nonoroom && install -d -o nonoroom -g nonoroom -m 700 /data
COPY --from=build /opt/nonoroom /opt/nonoroom
# A container's output is kept as its log, which is no place for the admin link.
ENV PATH=/opt/nonoroom/bin:$PATH \
    NONOROOM_DATA=/data \
    NONOROOM_HOST=0.0.0.0 \
    NONOROOM_PRINT_ADMIN_LINK=off \
    NUMBA_CACHE_DIR=/data/compiled
USER 1000
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD python -c "import http.client as h; c = h.HTTPConnection('127.0.0.1', ${NONOROOM_PORT:-8000}); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"
ENTRYPOINT ["nonoroom"]
CMD ["serve"]
