"""The shipped networks, and how any network is read, checked and run."""
