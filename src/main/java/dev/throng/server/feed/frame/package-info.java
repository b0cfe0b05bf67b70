/** Works out what a client lacks, and encodes it as a frame. */
@NullMarked
package dev.throng.server.feed.frame;

import org.jspecify.annotations.NullMarked;
