FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --profile dist --locked && sh .ci/notices host-tuple > NOTICES.txt

# The binary carries its game data, fonts, SQLite and root certificates.
FROM debian:bookworm-slim
RUN useradd --uid 10001 --no-create-home --home-dir /data yaht6 && install -d -o yaht6 -g yaht6 -m 700 /data
COPY --from=build /src/target/dist/yaht6 /usr/local/bin/yaht6
COPY --from=build /src/LICENSE-* /src/assets/LICENSE-* /src/NOTICES.txt /usr/share/doc/yaht6/
USER 10001
WORKDIR /data
ENV DATABASE_URL=sqlite:///data/yaht6.db
VOLUME /data
ENTRYPOINT ["yaht6"]
