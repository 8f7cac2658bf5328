{\rtf1\ansi\ansicpg1252
\f0 format: 1\
name: Trial\
extends: chess}
