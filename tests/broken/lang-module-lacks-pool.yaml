format: 1
name: Broken
extends: chess

use: drops
