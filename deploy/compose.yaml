# From the project's folder, with your token in its .env:
#   docker compose -f deploy/compose.yaml up --detach --build
name: yaht6

services:
  bot:
    build: ..
    env_file: ../.env
    environment:
      # Whatever .env says, the database stays on the volume.
      DATABASE_URL: sqlite:///data/yaht6.db
    # To keep the data in a folder, as on a NAS, give its owner here and mount it in place of `data`.
    user: "10001:10001"
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    # For SQLite's temporary files.
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    logging:
      driver: local

volumes:
  data:
