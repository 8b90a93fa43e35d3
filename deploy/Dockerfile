# Each step is a script, so that scripts/check-clean-root can run the same steps without Docker.
FROM debian:12-slim AS build
WORKDIR /src
# The tools come first, so that a change to the source does not install them again.
COPY scripts/lib/common.sh scripts/lib/packages.sh scripts/lib/
COPY deploy/docker/install-build-tools deploy/docker/
RUN deploy/docker/install-build-tools
COPY . .
RUN deploy/debian/build

FROM debian:12-slim
RUN --mount=from=build,source=/src,target=/src /src/deploy/docker/install-server /src/build/blockshift.deb
ENV BLOCKSHIFT_HOST=0.0.0.0 BLOCKSHIFT_PORT=8080 BLOCKSHIFT_DATA=/data BLOCKSHIFT_CONFIG=/etc/blockshift/config.json
USER 10001:10001
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=10s --start-period=30s CMD ["blockshift", "health"]
ENTRYPOINT ["blockshift"]
CMD ["serve"]
