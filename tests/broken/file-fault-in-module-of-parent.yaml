format: 1
name: Trial
extends: parts/peaceful.yaml
