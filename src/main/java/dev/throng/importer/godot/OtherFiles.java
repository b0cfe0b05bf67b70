package dev.throng.importer.godot;

import dev.throng.engine.document.Spelling;

/** Says what a file is that somebody took for a Godot scene or resource, and what to do with it. */
final class OtherFiles {
    private OtherFiles() {}

    /** Empty if its extension does not tell. */
    static String describe(String name) {
        return switch (Spelling.keyword(name.substring(name.lastIndexOf('.') + 1))) {
            case "tmx", "tmj" ->
                "this is a Tiled map, not a Godot file; give it to the import command, which prints it as a world";
            case "world" -> "this is a Tiled world, which only lists maps; import each of its .tmx or .tmj files";
            case "tsx", "tsj" -> "this is a Tiled tileset, which has no layers; import a .tmx or .tmj map that uses it";
            case "tx", "tj" -> "this is a Tiled template, which has no layers; import a .tmx or .tmj map that uses it";
            case "tiled-project", "tiled-session" ->
                "this is a Tiled project, which holds no map; import a .tmx or .tmj file";
            case "obj" ->
                "this is a Wavefront OBJ model, which has no navigation mesh; bake one in Godot, and import that with this file as --occluders";
            case "glb", "gltf", "fbx", "blend", "dae" ->
                "this is a 3D model; bake a navigation mesh for it in Godot, and import that scene (.tscn)";
            case "gd", "cs" -> "this is a script; import the behavior tree (.tres) that uses it";
            case "godot" -> "this is a Godot project's settings; import one of its scenes (.tscn) or resources (.tres)";
            case "yaml", "yml" -> "this is YAML, not a Godot file; an archetype or a world needs no import";
            default -> "";
        };
    }
}
