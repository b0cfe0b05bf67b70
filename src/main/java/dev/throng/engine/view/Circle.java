package dev.throng.engine.view;

import dev.throng.engine.space.Vec;

/** A part of a world that takes in every floor. */
public record Circle(Vec center, double radius) {}
