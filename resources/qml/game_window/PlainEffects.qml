import QtQuick
import QtQuick.Effects
import QtQuick.Particles

// Software drawing has no shaders, so an item behind an effect would vanish with the effect.
QtObject {
    readonly property Component copy: ShaderEffectSource {
        objectName: "cavokePlainCopy"
        anchors.fill: parent
    }

    // Has each effect under `item` show its source as it is. Returns what is not drawn.
    function replaceUnder(item: Item): list<string> {
        if (!item.visible || item.opacity === 0)
            return [];
        if (item instanceof ImageParticle)
            return ["particles"];
        if (item instanceof MultiEffect || item instanceof ShaderEffect) {
            showSourceOf(item);
            return ["shader effects"];
        }
        let found = [];
        // Layers first, since each one's effect is an item beside it.
        for (const child of Array.from(item.children)) {
            if (child.visible && child.layer.enabled && child.layer.effect) {
                child.layer.enabled = false;
                found.push("shader effects");
            }
        }
        for (const child of Array.from(item.children))
            found = found.concat(Array.from(replaceUnder(child)));
        return Array.from(new Set(found));
    }

    function showSourceOf(effect: var): void {
        const source = effect.source instanceof ShaderEffectSource ? effect.source.sourceItem : effect.source;
        const shown = Array.from(effect.children).find(child => child.objectName === "cavokePlainCopy");
        if (source instanceof Item)
            (shown ?? copy.createObject(effect)).sourceItem = source;
    }
}
