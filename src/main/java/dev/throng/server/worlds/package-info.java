/** All worlds of the server: their registry, creation, recovery, forks and reloads. */
@NullMarked
package dev.throng.server.worlds;

import org.jspecify.annotations.NullMarked;
