/** Why the server will not do what was asked. */
@NullMarked
package dev.throng.server.error;

import org.jspecify.annotations.NullMarked;
