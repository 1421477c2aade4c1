# The server alone, as an ordinary user, with its tables in the volume at /data.

# .ci/image puts a packed release in the place of this stage.
FROM rust:1-alpine AS build
RUN apk add --no-cache musl-dev
COPY . /source
RUN cargo install --locked --no-track --path /source --root /image && mkdir /empty

FROM scratch
COPY --from=build /image/ /
COPY --from=build --chown=65532:65532 /empty /data
USER 65532:65532
ENV DICECUP_LISTEN=0.0.0.0:4210 DICECUP_DATABASE=/data/dicecup.db SQLITE_TMPDIR=/data
VOLUME /data
EXPOSE 4210
ENTRYPOINT ["/bin/dicecup"]
CMD ["serve"]
