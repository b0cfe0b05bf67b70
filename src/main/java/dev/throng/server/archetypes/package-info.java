/** The server's archetype library, its hot reload, and what start-up takes from the config folder. */
@NullMarked
package dev.throng.server.archetypes;

import org.jspecify.annotations.NullMarked;
