"""The HTTP API, the patient page and the review console. `careguard.server.app.create_app` builds them."""
