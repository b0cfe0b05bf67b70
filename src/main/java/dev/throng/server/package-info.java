/** The Spring application: one package a feature. */
@NullMarked
package dev.throng.server;

import org.jspecify.annotations.NullMarked;
