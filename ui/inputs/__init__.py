"""Each device becomes the same few requests to the controller."""
