/** Mutual TLS on the members' port, with one key that they share through the store. */
@NullMarked
package dev.throng.server.cluster.tls;

import org.jspecify.annotations.NullMarked;
