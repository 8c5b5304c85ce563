# docker compose -f deploy/compose.yaml up --build
name: mazed

x-replica: &replica
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    MAZED_DRAIN_MS: "1500" # three of HAProxy's checks
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  mem_limit: 1g
  stop_grace_period: 45s # the drain, one client time-out and one deadline
  restart: unless-stopped

services:
  mazed-1: *replica
  mazed-2: *replica
  mazed-3: *replica
  proxy:
    image: haproxy:2.6
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    ports: ["127.0.0.1:8080:8080"]
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped
    depends_on:
      mazed-1: {condition: service_healthy}
      mazed-2: {condition: service_healthy}
      mazed-3: {condition: service_healthy}
