/** Archetypes and worlds as files, for the server and the command line. */
@NullMarked
package dev.throng.config;

import org.jspecify.annotations.NullMarked;
