using System;
using System.IO;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Ropewalk.Import
{
    /// <summary>Unity runs this for each .ropewalk file in the project, and again whenever one changes.</summary>
    [ScriptedImporter(1, "ropewalk")]
    public class RopewalkImporter : ScriptedImporter
    {
        public override void OnImportAsset(AssetImportContext context)
        {
            try
            {
                LevelFile level = JsonUtility.FromJson<LevelFile>(File.ReadAllText(context.assetPath));
                LevelBuilder.Build(level, new UnityPrefab(context));
            }
            catch (Exception error) when (error is InvalidDataException || error is ArgumentException)
            {
                context.LogImportError($"{context.assetPath}: {error.Message}");
            }
        }
    }
}
