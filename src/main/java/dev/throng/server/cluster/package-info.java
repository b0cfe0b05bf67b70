/** Several servers on one store. Pekko decides which runs a world, and the store's epochs hold them to it. */
@NullMarked
package dev.throng.server.cluster;

import org.jspecify.annotations.NullMarked;
