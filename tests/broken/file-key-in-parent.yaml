format: 1
name: Trial
extends: parts/misspelt.yaml
