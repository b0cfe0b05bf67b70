/** What every route shares: reading bodies and queries, and replying with problems. */
@NullMarked
package dev.throng.server.web;

import org.jspecify.annotations.NullMarked;
