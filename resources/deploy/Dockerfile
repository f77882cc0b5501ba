# The server, without Qt. In a clone: docker build -f resources/deploy/Dockerfile -t cavoke .
FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN sh resources/deploy/install-server.sh /opt/cavoke

FROM python:3.11-slim
COPY --from=build /opt/cavoke /opt/cavoke
RUN useradd --uid 10001 cavoke && install -d -o cavoke -m 700 /data
USER 10001
ENV PATH=/opt/cavoke/bin:$PATH CAVOKE_HOST=0.0.0.0 CAVOKE_PORT=8080 CAVOKE_DATA_DIR=/data CAVOKE_LOG_FORMAT=json
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['CAVOKE_PORT'])); c.request('GET', '/ready'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["cavoke", "serve"]
