// What is played, and how well, when the player does not say.
#pragma once

#define DEFAULT_GAME "chess"

enum { USUAL_LEVEL = 4 };
