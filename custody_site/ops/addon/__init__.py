"""The Alexa+ add-on: its manifest, and the pages and pictures that the manifest points to."""
