# The Home Assistant app; see docs/running/home-assistant.md. The Supervisor builds an app from its
# own folder alone, so the app's folder is the whole repository.
name: Custody
slug: custody
version: "0.1.0"
description: A household's shared memory of its things
arch: [aarch64, amd64]
homeassistant: "2026.12.0"

ingress: true
ingress_port: 8000
ingress_stream: true
panel_icon: mdi:map-marker-question
panel_admin: false
discovery: [wyoming, mcp]
# The conversation agent's port has no password, so it is never published.
ports:
  8000/tcp: 8000
ports_description:
  8000/tcp: For phones, invitations and the set-up link. It must match public_url.

# A copy of SQLite's files is whole only while nothing writes to them.
backup: cold
timeout: 20
tmpfs: true

options:
  public_url: http://homeassistant.local:8000
  speaker: Home Assistant
  mcp_toolsets: core
schema:
  public_url: url
  speaker: str(1,100)
  mcp_toolsets: list(core|core,care|core,planning|core,care,planning)
  trusted_proxies: str?
  speech_to_text_url: url?
  speech_to_text_model: str?
  model_url: url?
  model_name: str?
  model_api_key: password?
  email_url: password?
  email_from: str?
