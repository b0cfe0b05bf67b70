/** Benchmarks of the feed, through a real server and real sockets. */
@NullMarked
package dev.throng.bench.feed;

import org.jspecify.annotations.NullMarked;
