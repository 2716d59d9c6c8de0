FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --profile dist --locked && sh .ci/notices host-tuple > NOTICES.txt

# The binary carries its game data, fonts, SQLite and root certificates.
FROM debian:bookworm-slim
# A new volume takes this folder's mode, so any `--user` can write there. The bot needs no account and no home.
RUN install -d -o 10001 -g 10001 -m 1777 /data
COPY --from=build /src/target/dist/yaht6 /usr/local/bin/yaht6
COPY --from=build /src/LICENSE-* /src/assets/LICENSE-* /src/NOTICES.txt /usr/share/doc/yaht6/
USER 10001:10001
WORKDIR /data
ENV DATABASE_URL=sqlite:///data/yaht6.db
VOLUME /data
ENTRYPOINT ["yaht6"]
