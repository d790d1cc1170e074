"""Carries `host` inside a browser's worker, and stores on the device. See docs/device.md."""
