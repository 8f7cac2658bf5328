format: 1
name: Circle
extends: ../file-cycle.yaml
