// HTTP for a lobby, on 127.0.0.1 alone.
#pragma once

#include "tools/lobby.h"

typedef struct Server Server;

// Answers on threads of its own. Port 0 is any free one. NULL after reporting an error.
Server *server_start(Lobby *lobby, int port, Diagnostics *diagnostics);
int server_port(const Server *server);
// Waits for the requests that are being answered.
void server_stop(Server *server);
