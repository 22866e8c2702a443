using UnityEngine;
using UnityEngine.Rendering;

namespace Ropewalk.Import
{
    /// <summary>
    /// Makes a matt material for the project's render pipeline. The built-in pipeline and URP name their settings
    /// differently, and each ignores the other's, so both are set.
    /// </summary>
    static class LitMaterial
    {
        public static Material Make(string alphaMode)
        {
            RenderPipelineAsset pipeline = GraphicsSettings.currentRenderPipeline;
            Shader shader = pipeline != null ? pipeline.defaultShader : null;
            var material = new Material(shader != null ? shader : Shader.Find("Standard"));
            material.SetFloat("_Glossiness", 0);
            material.SetFloat("_Smoothness", 0);
            if (alphaMode == "MASK")
            {
                material.SetOverrideTag("RenderType", "TransparentCutout");
                material.SetFloat("_Mode", 1);
                material.SetFloat("_AlphaClip", 1);
                material.EnableKeyword("_ALPHATEST_ON");
                material.renderQueue = (int)RenderQueue.AlphaTest;
            }
            else if (alphaMode == "BLEND")
            {
                material.SetOverrideTag("RenderType", "Transparent");
                material.SetFloat("_Mode", 2);
                material.SetFloat("_Surface", 1);
                material.SetFloat("_SrcBlend", (float)BlendMode.SrcAlpha);
                material.SetFloat("_DstBlend", (float)BlendMode.OneMinusSrcAlpha);
                material.SetFloat("_ZWrite", 0);
                material.EnableKeyword("_ALPHABLEND_ON");
                material.EnableKeyword("_SURFACE_TYPE_TRANSPARENT");
                material.renderQueue = (int)RenderQueue.Transparent;
            }
            return material;
        }
    }
}
