//! Running the library's jobs without the GIL, from any thread or forked process, until Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{mem, process, thread};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use yatzy_advisor::tables::CancelToken;
use yatzy_advisor::{Advisor, Config, Rules};

use crate::failure::Result;

/// How often a caller that waits for a job lets Python handle its signals.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);
/// With the table at hand, so few rows are not worth starting a thread for.
const FEW_ROWS: usize = 256;

/// Lends each job an advisor. They all share their tables and threads.
pub struct Advisors {
    rules: Rules,
    config: Config,
    threads: usize,
    /// Locked only with the GIL held, so no fork finds it locked.
    stock: Mutex<Option<Stock>>,
    has_table: AtomicBool,
}

struct Stock {
    process: u32,
    original: Advisor,
    /// These remember the late positions that they have solved.
    idle: Vec<Advisor>,
}

impl Advisors {
    pub fn new(rules: &Rules, config: Config, threads: usize) -> Self {
        Self { rules: rules.clone(), config, threads, stock: Mutex::default(), has_table: AtomicBool::new(false) }
    }

    /// Runs a job of any length on a thread of its own, and stops it if a signal's handler raises an exception.
    pub fn run<T: Send>(&self, py: Python<'_>, job: impl FnOnce(&mut Advisor) -> Result<T> + Send) -> Result<T> {
        self.lend(py, |advisor, token| {
            thread::scope(|scope| {
                let (running, ended) = mpsc::channel::<()>();
                let worker = thread::Builder::new().spawn_scoped(scope, || {
                    let _running = running;
                    job(advisor)
                });
                let (worker, mut signals) = (worker.map_err(PyErr::from)?, Ok(()));
                while signals.is_ok() && ended.recv_timeout(SIGNAL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    signals = Python::attach(|py| py.check_signals()).inspect_err(|_| token.cancel());
                }
                let result = worker.join();
                signals?;
                result.map_err(|_| PyRuntimeError::new_err("the solver failed, which is a bug in it"))?
            })
        })
    }

    /// As [`Self::run`], for a job that reads the whole table for so many rows.
    pub fn run_on_rows(
        &self,
        py: Python<'_>,
        rows: usize,
        job: impl FnOnce(&mut Advisor) -> Result<()> + Send,
    ) -> Result<()> {
        if rows <= FEW_ROWS && self.has_table.load(Ordering::Relaxed) {
            return self.lend(py, |advisor, _| job(advisor));
        }
        self.run(py, job).inspect(|()| self.has_table.store(true, Ordering::Relaxed))
    }

    fn lend<T: Send>(
        &self,
        py: Python<'_>,
        job: impl FnOnce(&mut Advisor, &CancelToken) -> Result<T> + Send,
    ) -> Result<T> {
        let (mut advisor, token) = (self.take(), CancelToken::new());
        advisor.cancel_on(&token);
        let result = py.detach(|| job(&mut advisor, &token));
        if let Some(stock) = self.stock().as_mut() {
            stock.idle.push(advisor);
        }
        result
    }

    fn take(&self) -> Advisor {
        if let Some(stock) = self.stock().as_mut().filter(|stock| stock.process == process::id()) {
            return stock.idle.pop().unwrap_or_else(|| stock.original.clone());
        }
        let advisor = Advisor::new(&self.rules, &self.config.clone().threads(self.threads));
        let stock = Stock { process: process::id(), original: advisor.clone(), idle: Vec::new() };
        // A forked process has none of its parent's threads, and can neither use nor stop them.
        mem::forget(self.stock().replace(stock));
        advisor
    }

    fn stock(&self) -> MutexGuard<'_, Option<Stock>> {
        self.stock.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Advisors {
    fn drop(&mut self) {
        mem::forget(self.stock().take_if(|stock| stock.process != process::id()));
    }
}
