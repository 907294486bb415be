//! Kingma and Ba's optimiser, with a decay of the weights.

/// No weight goes beyond this, so that none overflows as an integer.
const LIMIT: f32 = 1.98;

pub struct Adam {
    /// For each weight, the running means of its gradient and of the gradient's square.
    moments: [Vec<f32>; 2],
    steps: usize,
    last_step: usize,
    rate: f32,
    decay: f32,
}

impl Adam {
    /// An optimiser of so many `weights`, whose `rate` falls to nothing by its `last_step`.
    pub fn new(weights: usize, last_step: usize, rate: f32, decay: f32) -> Adam {
        Adam { moments: [(); 2].map(|()| vec![0.0; weights]), steps: 0, last_step, rate, decay }
    }

    #[inline(always)]
    pub fn step(&mut self, weights: &mut [f32], gradient: &[f32]) {
        /// Keeps the means of an unused weight from becoming subnormal, which is slow.
        const FLOOR: f32 = 1e-12;
        let rate = self.rate * (1.0 - self.steps as f32 / self.last_step as f32);
        self.steps += 1;
        // Bias correction: the mean of the squares starts at zero, which would make the first steps
        // too large.
        let rate = rate * (1.0 - libm::powf(0.999, self.steps as f32)).sqrt();
        let [means, squares] = &mut self.moments;
        for (((weight, slope), mean), square) in
            weights.iter_mut().zip(gradient).zip(means).zip(squares)
        {
            *mean = 0.9 * *mean + 0.1 * slope + FLOOR;
            *square = 0.999 * *square + 0.001 * slope * slope + FLOOR;
            *weight = (*weight - rate * (*mean / square.sqrt() + self.decay * *weight))
                .clamp(-LIMIT, LIMIT);
        }
    }
}
