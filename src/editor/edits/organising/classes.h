#pragma once

#include <functional>
#include <string>

#include "editor/document/document.h"

// Changes to the classes. Those that take a document are one undo step each.
namespace ropewalk {

/// Gives an object a class, or none. It drops whatever of its own the class now says too.
void assignClass(Object& object, const ClassPtr& definition);

/// Adds a class under a free name, which it returns, and makes it the current one. With `fromSelection` it
/// takes the first selected object's colour, solidity and properties, and the selected objects get it.
std::string addClass(Document& document, bool fromSelection);
/// An empty name, or another class's, is an `Error`.
void renameClass(Document& document, const std::string& name, const std::string& newName);
/// Its objects keep what they had from it, as their own.
void deleteClass(Document& document, const std::string& name);

/// The scene with `change` applied to a copy of a class. The document passes that on to its objects.
Scene withClassChanged(Scene scene, const std::string& name, const std::function<void(ObjectClass&)>& change);
/// Renames the objects' own values too. An empty or taken name is an `Error`.
void renameClassProperty(Document& document, const std::string& name, const std::string& key,
                         const std::string& newKey);

/// The objects of any of these classes.
Selection objectsOfClasses(const Scene& scene, const std::set<std::string>& names);
/// Selects all objects that have the class of a selected one.
void selectSameClass(Document& document);

/// Writes the classes to a file, which the scene then shares.
void moveClassesToFile(Document& document, const Path& path);
/// Shares the classes of a file. The scene's own are added to them, unless the file has one of that name.
Warnings useClassFile(Document& document, const Path& path);
/// Stops sharing: the scene holds its classes itself.
void keepClassesInScene(Document& document);

}  // namespace ropewalk
