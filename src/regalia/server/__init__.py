"""Tables, clocks, storage and routes. docs/http.md describes the API."""
