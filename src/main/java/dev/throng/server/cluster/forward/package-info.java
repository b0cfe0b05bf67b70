/** Passing requests and sockets on to the member that runs their world. */
@NullMarked
package dev.throng.server.cluster.forward;

import org.jspecify.annotations.NullMarked;
