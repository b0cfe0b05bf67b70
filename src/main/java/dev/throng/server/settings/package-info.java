/** The server's settings and limits, and the two ways in which it says no. */
@NullMarked
package dev.throng.server.settings;

import org.jspecify.annotations.NullMarked;
