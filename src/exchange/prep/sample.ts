/** The example campaign's prep, and what the empty paste box shows. */
export const SAMPLE_NOTES = `# The Sump

1. Pump hall: ankle-deep water, and a smell of hot rivets.
Old Rattler (gun drone) HD 3, AC as chain, Att rivet gun d8. Purpose: Guards the lift shaft. Major: rivet gun
Its twin (gun drone) lies under the grating, one eye still lit.

2. The lift shaft: 120 ft up, dark.
- Things in the walls: on a failure. The clatter carries. Behind the plating, small legs unfold.

3. Still room: everything is sticky.
The Brass Kettle (demon-core, 4 HD, cannot be stopped). Spirit: A resentful cinder hound
The Brass Kettle -> Pharmaceutical omnireactor (Health 4)
The Brass Kettle -> Boiler (Takes: heat) -> Kerogenator (Health 4)

4. The overflow: pipe, 110 ft up.
- Flooding pipe: 2d6 on a failure, -1. A valve knocks open somewhere above, and scalding water follows.

5. Rooftop henge -> Empowering pyramid (Health 4)

6. Slag heap: something has been grazing on it.
Iron Replicator (Health 4, Fed by: The Brass Kettle)
`;
