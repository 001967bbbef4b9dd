# Bunker behind Caddy, which gets and renews the TLS certificate. See docs/hosting.md.
name: bunker

services:
  bunker:
    build:
      context: ../..
      dockerfile: ops/hosting/Dockerfile
    environment:
      BUNKER_PUBLIC_URL: https://${DOMAIN:?put DOMAIN=your.host.name in .env}
      BUNKER_AUTH: ${AUTH:-open}
      # No port is published, so only Caddy and this machine can reach the server.
      BUNKER_TRUSTED_PROXY: 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 20s

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  data:
  certificates:
