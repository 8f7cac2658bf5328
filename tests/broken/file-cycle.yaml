format: 1
name: Trial
extends: parts/circle.yaml
