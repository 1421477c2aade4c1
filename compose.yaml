# dicecup behind Caddy, which gets and renews the certificate:
#
#   DOMAIN=dice.example.org docker compose up --detach
#
# The domain must lead to this computer, on ports 80 and 443.
name: dicecup

services:
  dicecup:
    build: .
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    environment:
      DICECUP_PUBLIC_URL: https://${DOMAIN:?set DOMAIN to the name that people will use}/
      # It has no port of its own, so all that reaches it from these networks is Caddy's.
      DICECUP_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - tables:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data

configs:
  caddyfile:
    content: |
      ${DOMAIN} {
        respond /metrics 403
        reverse_proxy dicecup:4210
      }

volumes:
  tables:
  certificates:
