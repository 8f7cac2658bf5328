# Made from import/parents.yaml by scripts/make-fairy.
format: 1
name: fairy-mini
about: Minishogi.

extends: fairy-minishogi
