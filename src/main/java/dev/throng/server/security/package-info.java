/** Who may do what: tokens, roles, origins and the browser's security headers. */
@NullMarked
package dev.throng.server.security;

import org.jspecify.annotations.NullMarked;
