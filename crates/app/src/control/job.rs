//! Work on another thread, so that no key waits for it.

use std::sync::{Arc, Mutex};
use std::thread;

use damier_engine::Stop;

use crate::lock;

/// Starts jobs, and wakes the front end when one has news. The default wakes nobody.
#[derive(Clone, Default)]
pub struct Jobs {
    wake: Option<Arc<dyn Fn() + Send + Sync>>,
    #[cfg(any(test, feature = "testing"))]
    threads: Arc<Mutex<Vec<std::thread::JoinHandle<()>>>>,
}

/// A result to come, after any number of reports `P`. Dropping the job raises its stop.
pub struct Job<T, P = ()> {
    mailbox: Arc<Mutex<Mailbox<T, P>>>,
    stop: Stop,
}

/// What the front end has not taken yet.
struct Mailbox<T, P> {
    result: Option<T>,
    reports: Vec<P>,
}

impl Jobs {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Jobs {
        Jobs {
            wake: Some(Arc::new(wake)),
            #[cfg(any(test, feature = "testing"))]
            threads: Arc::default(),
        }
    }

    pub fn wake(&self) {
        if let Some(wake) = &self.wake {
            wake();
        }
    }

    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Job<T> {
        self.start_reporting(|stop, _| work(stop))
    }

    /// The same for work that tells its progress. However often it does, the front end is woken
    /// only once it has taken the earlier reports.
    pub fn start_reporting<T: Send + 'static, P: Send + 'static>(
        &self,
        work: impl FnOnce(&Stop, &dyn Fn(P)) -> T + Send + 'static,
    ) -> Job<T, P> {
        let mailbox = Arc::new(Mutex::new(Mailbox { result: None, reports: Vec::new() }));
        let job = Job { mailbox, stop: Stop::default() };
        let (jobs, stop, mailbox) = (self.clone(), job.stop.clone(), Arc::downgrade(&job.mailbox));
        let _thread = thread::spawn(move || {
            let report = |progress| {
                let Some(mailbox) = mailbox.upgrade() else { return };
                let mut mailbox = lock(&mailbox);
                let is_first = mailbox.reports.is_empty();
                mailbox.reports.push(progress);
                drop(mailbox);
                if is_first {
                    jobs.wake();
                }
            };
            let result = work(&stop, &report);
            if let Some(mailbox) = mailbox.upgrade() {
                lock(&mailbox).result = Some(result);
                jobs.wake();
            }
        });
        #[cfg(any(test, feature = "testing"))]
        self.threads.lock().unwrap().push(_thread);
        job
    }

    /// Waits for every job to end, and says whether there was any. A panic in one is passed on.
    #[cfg(any(test, feature = "testing"))]
    pub fn wait(&self) -> bool {
        let threads = std::mem::take(&mut *self.threads.lock().unwrap());
        threads.into_iter().map(|thread| thread.join().unwrap()).count() > 0
    }
}

impl<T, P> Job<T, P> {
    /// The result, once, as soon as it is there.
    pub fn take(&self) -> Option<T> {
        lock(&self.mailbox).result.take()
    }

    /// The reports that have come since the last call, the oldest first.
    pub fn reports(&self) -> impl Iterator<Item = P> {
        std::mem::take(&mut lock(&self.mailbox).reports).into_iter()
    }
}

impl<T, P> Drop for Job<T, P> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::sync::mpsc;
    use std::thread;

    use super::*;

    #[test]
    fn many_reports_wake_once_and_all_arrive() {
        let wakes = Arc::new(AtomicUsize::new(0));
        let count = wakes.clone();
        let jobs = Jobs::new(move || _ = count.fetch_add(1, Ordering::SeqCst));
        let job = jobs.start_reporting(|_, report| (1..=100).for_each(report));
        jobs.wait();
        assert_eq!((job.reports().sum::<u32>(), job.take()), (5050, Some(())));
        assert_eq!(wakes.load(Ordering::SeqCst), 2, "once for the reports and once for the end");
    }

    #[test]
    fn dropping_a_job_stops_it() {
        let (jobs, (sender, stopped)) = (Jobs::default(), mpsc::channel());
        drop(jobs.start(move |stop| {
            while !stop.is_raised() {
                thread::yield_now();
            }
            sender.send(true)
        }));
        assert_eq!(stopped.recv(), Ok(true));
    }
}
