format: 1
name: Trial
extends: parts/notepad.yaml
